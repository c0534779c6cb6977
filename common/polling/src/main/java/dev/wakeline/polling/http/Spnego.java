package dev.wakeline.polling.http;

import dev.wakeline.polling.Kerberos;
import java.io.IOException;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.util.Base64;
import javax.security.auth.Subject;
import org.ietf.jgss.GSSContext;
import org.ietf.jgss.GSSException;
import org.ietf.jgss.GSSManager;
import org.ietf.jgss.GSSName;
import org.ietf.jgss.Oid;

/** Proves a Kerberos log-in to one HTTP server. Credentials are never delegated to it. */
final class Spnego {
  private static final String MECHANISM = "1.3.6.1.5.5.2";

  private final Subject subject;
  private final String host;

  Spnego(Kerberos kerberos, String host) throws IOException {
    this.subject = kerberos.logIn();
    this.host = host;
  }

  /** An Authorization header, good for one request. */
  String header() throws IOException {
    try {
      return "Negotiate "
          + Base64.getEncoder()
              .encodeToString(
                  Subject.doAs(subject, (PrivilegedExceptionAction<byte[]>) this::token));
    } catch (PrivilegedActionException e) {
      throw new IOException(
          "Kerberos gives no ticket for HTTP/"
              + host
              + " ("
              + e.getException().getMessage()
              + "). Name the host as its principal does, and check krb5.conf.",
          e);
    }
  }

  private byte[] token() throws GSSException {
    GSSManager manager = GSSManager.getInstance();
    GSSContext context =
        manager.createContext(
            manager.createName("HTTP@" + host, GSSName.NT_HOSTBASED_SERVICE),
            new Oid(MECHANISM),
            null,
            GSSContext.DEFAULT_LIFETIME);
    try {
      context.requestCredDeleg(false);
      return context.initSecContext(new byte[0], 0, 0);
    } finally {
      context.dispose();
    }
  }
}
