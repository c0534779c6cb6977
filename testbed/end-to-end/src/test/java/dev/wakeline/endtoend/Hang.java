package dev.wakeline.endtoend;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;

/** Takes a stopped collector's port, where it accepts connections and never answers. */
final class Hang implements AutoCloseable {
  private final ServerSocket server;
  private Socket held = new Socket();

  Hang(LocalCollector collector) throws IOException {
    collector.stop();
    URI url = collector.url();
    server = new ServerSocket(url.getPort(), 50, InetAddress.getByName(url.getHost()));
    server.setSoTimeout((int) DrilledHive.PATIENCE.toMillis());
  }

  void awaitRequest() throws IOException {
    held = server.accept();
  }

  @Override
  public void close() throws IOException {
    try (server) {
      held.close();
    }
  }
}
