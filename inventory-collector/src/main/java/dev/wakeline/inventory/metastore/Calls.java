package dev.wakeline.inventory.metastore;

import static java.util.Objects.requireNonNullElse;

import dev.wakeline.inventory.rate.Rate;
import dev.wakeline.inventory.sync.Refusal;
import dev.wakeline.polling.Round;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.SocketException;
import java.net.SocketTimeoutException;
import java.net.UnknownHostException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import javax.net.ssl.SSLException;
import org.apache.hadoop.hive.metastore.api.ThriftHiveMetastore;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TProtocolException;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TTransport;
import org.apache.thrift.transport.TTransportException;
import org.jspecify.annotations.Nullable;

/** Makes one poll's calls within the rate, each on the first server that answers. */
final class Calls {
  private static final int CONNECT_MILLIS = 10_000;
  private static final int ANSWER_MILLIS = 120_000;

  interface Call<T> {
    T on(ThriftHiveMetastore.Client client) throws TException;
  }

  private final List<Endpoint> endpoints;
  private final Security security;
  private final Rate rate;
  private volatile Socket socket = new Socket();
  private ThriftHiveMetastore.@Nullable Client client;

  /**
   * @param endpoints are turned in place, so that the next poll starts with one that works
   */
  Calls(List<Endpoint> endpoints, Security security, Rate rate, Round round) {
    this.endpoints = endpoints;
    this.security = security;
    this.rate = rate;
    round.closeAtEnd(() -> socket.close());
  }

  /** Throws {@link Refusal} if the metastore fails this call and yet answers others. */
  <T> T make(Call<T> call) throws IOException, InterruptedException {
    // Each server is tried, and the first again, which may have been restarted.
    for (int triesLeft = endpoints.size(); ; triesLeft--) {
      try {
        return once(call);
      } catch (TException e) {
        boolean broken = e instanceof TTransportException || e instanceof TProtocolException;
        if (!broken && isHealthy()) {
          throw new Refusal("The metastore says: " + words(e));
        }
        Endpoint failing = endpoints.get(0);
        disconnect();
        if (triesLeft == 0) {
          throw broken && isHealthy()
              ? new Refusal("The metastore breaks off: " + words(e))
              : new IOException("The metastore at " + failing + " fails: " + words(e), e);
        }
      }
    }
  }

  private <T> T once(Call<T> call) throws IOException, InterruptedException, TException {
    rate.await();
    if (client == null) {
      client = connectToAny();
    }
    return call.on(client);
  }

  /** With its own database down, a metastore would seem to refuse each table in turn. */
  private boolean isHealthy() throws IOException, InterruptedException {
    try {
      once(metastore -> metastore.get_databases("default"));
      return true;
    } catch (TException e) {
      return false;
    }
  }

  private ThriftHiveMetastore.Client connectToAny() throws IOException, InterruptedException {
    List<String> failures = new ArrayList<>();
    while (failures.size() < endpoints.size()) {
      Endpoint endpoint = endpoints.get(0);
      try {
        return connect(endpoint);
      } catch (IOException | TException e) {
        failures.add("The metastore at " + endpoint + explain(e));
        disconnect();
        rate.await();
      }
    }
    Collections.sort(failures);
    throw new IOException(String.join(" ", failures));
  }

  private ThriftHiveMetastore.Client connect(Endpoint endpoint) throws IOException, TException {
    Socket plain = new Socket();
    socket = plain;
    plain.connect(new InetSocketAddress(endpoint.host(), endpoint.port()), CONNECT_MILLIS);
    plain.setTcpNoDelay(true);
    plain.setSoTimeout(CONNECT_MILLIS);
    Socket stream = endpoint.tls() ? security.encrypt(plain, endpoint) : plain;
    TTransport transport =
        security.authenticate(
            new TIOStreamTransport(
                new BufferedInputStream(stream.getInputStream()),
                new BufferedOutputStream(stream.getOutputStream())),
            endpoint);
    ThriftHiveMetastore.Client connected =
        new ThriftHiveMetastore.Client(
            new TBinaryProtocol(transport, /* strictRead= */ true, /* strictWrite= */ true));
    if (!security.usesKerberos()) {
      // Who asks. Hadoop's own clients read the same variable.
      connected.set_ugi(
          System.getenv().getOrDefault("HADOOP_USER_NAME", System.getProperty("user.name")),
          List.of());
    }
    stream.setSoTimeout(ANSWER_MILLIS);
    return connected;
  }

  private void disconnect() throws IOException {
    client = null;
    Collections.rotate(endpoints, -1);
    socket.close();
  }

  /** Words that go on from the server's address. */
  private static String explain(Exception failure) {
    if (failure instanceof SSLException) {
      return " fails TLS ("
          + failure.getMessage()
          + "). Check that it has TLS on, that --from-ca-file holds its CA's certificate, and that its own certificate names this host.";
    } else if (failure instanceof SocketException || failure instanceof UnknownHostException) {
      return " cannot be reached. Check its name and port, and that it runs.";
    } else if (failure instanceof SocketTimeoutException) {
      return " does not answer in time.";
    } else if (failure instanceof TException) {
      return " does not answer as a plain metastore does. If it has Kerberos, give --service-principal; if TLS, --from-ca-file.";
    }
    return ": " + failure.getMessage();
  }

  private static String words(TException failure) {
    return requireNonNullElse(failure.getMessage(), failure.getClass().getSimpleName());
  }
}
