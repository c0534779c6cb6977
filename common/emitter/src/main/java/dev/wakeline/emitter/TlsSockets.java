package dev.wakeline.emitter;

import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Optional;
import javax.net.ssl.SSLContext;
import javax.net.ssl.SSLSocketFactory;
import javax.net.ssl.TrustManagerFactory;
import org.jspecify.annotations.Nullable;

/**
 * TLS with our own trust, whatever the host has made the JVM's default.
 *
 * <p>It only layers over plain sockets and remembers the last, because closing a TLS socket waits
 * for a blocked write, and closing the one beneath does not.
 */
final class TlsSockets extends SSLSocketFactory {
  private final SSLSocketFactory factory;
  private volatile @Nullable Socket plain;

  private TlsSockets(SSLSocketFactory factory) {
    this.factory = factory;
  }

  /** Trusts the file's certificates, or without a file those of the JVM. */
  static TlsSockets trusting(Optional<Path> caFile) throws IOException {
    try {
      TrustManagerFactory trust =
          TrustManagerFactory.getInstance(TrustManagerFactory.getDefaultAlgorithm());
      trust.init(caFile.isPresent() ? certificates(caFile.get()) : null);
      SSLContext context = SSLContext.getInstance("TLS");
      context.init(null, trust.getTrustManagers(), null);
      return new TlsSockets(context.getSocketFactory());
    } catch (GeneralSecurityException | IOException e) {
      throw new IOException(
          "cannot set up TLS; " + Settings.CA_FILE + " must hold PEM certificates (" + e + ")", e);
    }
  }

  private static KeyStore certificates(Path file) throws GeneralSecurityException, IOException {
    KeyStore store = KeyStore.getInstance(KeyStore.getDefaultType());
    store.load(null, null);
    try (InputStream in = Files.newInputStream(file)) {
      for (Certificate certificate :
          CertificateFactory.getInstance("X.509").generateCertificates(in)) {
        store.setCertificateEntry("ca" + store.size(), certificate);
      }
    }
    if (store.size() == 0) {
      throw new IOException(file + " holds none");
    }
    return store;
  }

  void abort() {
    Socket socket = plain;
    try {
      if (socket != null) {
        socket.close();
      }
    } catch (IOException e) {
      // The request fails either way, and that is what gets reported.
    }
  }

  @Override
  public Socket createSocket(Socket socket, String host, int port, boolean autoClose)
      throws IOException {
    plain = socket;
    return factory.createSocket(socket, host, port, autoClose);
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    throw onlyLayers();
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress localHost, int localPort)
      throws IOException {
    throw onlyLayers();
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    throw onlyLayers();
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress localHost, int localPort)
      throws IOException {
    throw onlyLayers();
  }

  @Override
  public String[] getDefaultCipherSuites() {
    return factory.getDefaultCipherSuites();
  }

  @Override
  public String[] getSupportedCipherSuites() {
    return factory.getSupportedCipherSuites();
  }

  private static IOException onlyLayers() {
    return new IOException("the connection closed before TLS could begin");
  }
}
