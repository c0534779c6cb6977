package dev.wakeline.testbed.secure;

/** A KDC in a JVM of its own, which says when it is ready, and ends when standard input closes. */
public final class KdcHost {
  private KdcHost() {}

  /** Takes the server's principal. The one user is wakeline. */
  public static void main(String[] args) throws Exception {
    try {
      Kdc.start(args[0], "wakeline");
      System.out.println("ready");
      System.in.readAllBytes();
    } catch (Exception e) {
      System.getLogger("kdc").log(System.Logger.Level.ERROR, "Could not go on", e);
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }
}
