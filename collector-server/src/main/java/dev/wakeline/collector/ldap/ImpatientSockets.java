package dev.wakeline.collector.ldap;

import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.time.Duration;
import javax.net.SocketFactory;

/**
 * The SDK's time-outs do not cover the handshake of LDAPS, so a mute server would hold it for good.
 */
final class ImpatientSockets extends SocketFactory {
  private final SocketFactory sockets;
  private final Duration timeout;

  ImpatientSockets(SocketFactory sockets, Duration timeout) {
    this.sockets = sockets;
    this.timeout = timeout;
  }

  @Override
  public Socket createSocket() throws IOException {
    return limited(sockets.createSocket());
  }

  @Override
  public Socket createSocket(String host, int port) throws IOException {
    return limited(sockets.createSocket(host, port));
  }

  @Override
  public Socket createSocket(InetAddress host, int port) throws IOException {
    return limited(sockets.createSocket(host, port));
  }

  @Override
  public Socket createSocket(String host, int port, InetAddress from, int fromPort)
      throws IOException {
    return limited(sockets.createSocket(host, port, from, fromPort));
  }

  @Override
  public Socket createSocket(InetAddress host, int port, InetAddress from, int fromPort)
      throws IOException {
    return limited(sockets.createSocket(host, port, from, fromPort));
  }

  private Socket limited(Socket socket) throws IOException {
    socket.setSoTimeout((int) timeout.toMillis());
    return socket;
  }
}
