package dev.wakeline.inventory.metastore;

import com.google.common.base.Throwables;
import dev.wakeline.polling.Kerberos;
import dev.wakeline.polling.SourceOption;
import dev.wakeline.polling.SourceSettings;
import dev.wakeline.polling.http.Connections;
import java.io.IOException;
import java.net.Socket;
import java.nio.file.Path;
import java.security.PrivilegedActionException;
import java.security.PrivilegedExceptionAction;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLParameters;
import javax.net.ssl.SSLSocket;
import javax.security.auth.Subject;
import javax.security.sasl.Sasl;
import org.apache.thrift.transport.TSaslClientTransport;
import org.apache.thrift.transport.TTransport;

/** Puts TLS and Kerberos around a connection, as the settings ask. */
final class Security {
  private static final Pattern PRINCIPAL = Pattern.compile("([^/@\\s]+)/([^/@\\s]+)(@[^/@\\s]+)?");

  /** The server's hadoop.rpc.protection picks among these. */
  private static final Map<String, String> SASL =
      Map.of(Sasl.QOP, "auth-conf,auth-int,auth", Sasl.SERVER_AUTH, "true");

  private record Service(String name, String host) {}

  private final Optional<Path> caFile;
  private final Kerberos kerberos;
  private final Optional<Service> service;

  private Security(SourceSettings settings, Optional<Service> service) {
    this.caFile = settings.caFile();
    this.kerberos = settings.kerberos();
    this.service = service;
  }

  static Security of(SourceSettings settings) {
    return new Security(
        settings,
        settings
            .option(SourceOption.SERVICE_PRINCIPAL)
            .or(() -> Optional.of("hive/_HOST").filter(usual -> settings.kerberos().isGiven()))
            .map(Security::service));
  }

  private static Service service(String principal) {
    Matcher parts = PRINCIPAL.matcher(principal);
    if (!parts.matches()) {
      throw new IllegalArgumentException(
          "service-principal must be the value of hive.metastore.kerberos.principal, such as hive/_HOST@EXAMPLE.COM.");
    }
    return new Service(parts.group(1), parts.group(2));
  }

  boolean usesKerberos() {
    return service.isPresent();
  }

  Socket encrypt(Socket plain, Endpoint endpoint) throws IOException {
    SSLSocket socket =
        (SSLSocket)
            Connections.trust(caFile)
                .getSocketFactory()
                .createSocket(plain, endpoint.host(), endpoint.port(), /* autoClose= */ true);
    SSLParameters parameters = socket.getSSLParameters();
    parameters.setEndpointIdentificationAlgorithm("HTTPS");
    socket.setSSLParameters(parameters);
    socket.startHandshake();
    return socket;
  }

  TTransport authenticate(TTransport plain, Endpoint endpoint) throws IOException {
    if (service.isEmpty()) {
      return plain;
    }
    String name = service.get().name();
    String host = service.get().host().equals("_HOST") ? endpoint.host() : service.get().host();
    PrivilegedExceptionAction<TTransport> handshake =
        () -> {
          TTransport transport =
              new TSaslClientTransport("GSSAPI", null, name, host, SASL, null, plain);
          transport.open();
          return transport;
        };
    try {
      return Subject.doAs(kerberos.logIn(), handshake);
    } catch (PrivilegedActionException e) {
      throw new IOException(
          "Kerberos fails for "
              + name
              + "/"
              + host
              + " ("
              + Throwables.getRootCause(e).getMessage()
              + "). Check --service-principal, krb5.conf, and that the metastore has SASL on.",
          e);
    }
  }
}
