package dev.wakeline.emitter;

import java.io.IOException;
import java.net.ConnectException;
import java.net.NoRouteToHostException;
import java.net.UnknownHostException;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;

/** Words a failed request to the collector, with what to do about it. */
public final class NetworkTrouble {
  private NetworkTrouble() {}

  public static String explain(IOException failure) {
    String detail = failure.getMessage() == null ? "" : " (" + failure.getMessage() + ")";
    if (failure instanceof ConnectException || failure instanceof NoRouteToHostException) {
      return "no collector answers"
          + detail
          + "; start one with wakeline serve, or check "
          + Settings.URL;
    } else if (failure instanceof UnknownHostException) {
      return "the host is unknown" + detail + "; check " + Settings.URL;
    } else if (failure instanceof SSLHandshakeException) {
      return "TLS failed"
          + detail
          + "; "
          + Settings.CA_FILE
          + " must hold the server's CA certificate, and the URL a host that its certificate names";
    } else if (failure instanceof SSLException) {
      return "TLS failed" + detail + "; check that this port speaks HTTPS";
    }
    // A plain IOException is worded already, by us or by the JDK.
    return failure.getClass() == IOException.class
        ? String.valueOf(failure.getMessage())
        : failure.toString();
  }
}
