package dev.wakeline.testbed;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;

/** The main class of a server's JVM. It exits when standard input closes. */
final class ServerHost {
  private ServerHost() {}

  /** Takes the server's own main class, and then its arguments. */
  public static void main(String[] args) throws IOException {
    new Thread(() -> run(args[0], Arrays.copyOfRange(args, 1, args.length)), "server").start();
    System.in.transferTo(OutputStream.nullOutputStream());
    Runtime.getRuntime().halt(0);
  }

  private static void run(String server, String[] arguments) {
    try {
      Class.forName(server).getMethod("main", String[].class).invoke(null, (Object) arguments);
    } catch (ReflectiveOperationException | LinkageError e) {
      System.getLogger(server).log(System.Logger.Level.ERROR, "Could not start", e);
      Runtime.getRuntime().halt(1);
    }
  }
}
