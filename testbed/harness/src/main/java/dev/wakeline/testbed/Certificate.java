package dev.wakeline.testbed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A self-signed certificate for localhost. */
final class Certificate {
  static final String PASSWORD = "for-tests";

  private Certificate() {}

  /** Leaves server.p12 and ca.pem in the folder. */
  static void make(Path folder) throws IOException, InterruptedException {
    keytool(
        folder,
        "-genkeypair",
        "-keyalg",
        "EC",
        "-dname",
        "CN=localhost",
        "-ext",
        "san=dns:localhost");
    keytool(folder, "-exportcert", "-rfc", "-file", "ca.pem");
  }

  private static void keytool(Path folder, String... arguments)
      throws IOException, InterruptedException {
    List<String> command =
        new ArrayList<>(
            List.of(Path.of(System.getProperty("java.home"), "bin", "keytool").toString()));
    command.addAll(List.of(arguments));
    command.addAll(List.of("-alias", "server", "-keystore", "server.p12", "-storepass", PASSWORD));
    Path log = folder.resolve("keytool.log");
    if (Jvm.run(Jvm.command(command, folder), log) != 0) {
      throw new IOException("keytool failed. See " + log);
    }
  }
}
