package dev.wakeline.emitter;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Path;
import java.util.Optional;
import javax.net.ssl.SSLSocketFactory;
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

  static TlsSockets trusting(Optional<Path> caFile) throws IOException {
    return new TlsSockets(Trust.in(caFile).getSocketFactory());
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
