package dev.wakeline.endtoend;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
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
    server.setSoTimeout((int) DrilledEngine.PATIENCE.toMillis());
  }

  /** Returns the request's first line. */
  String awaitRequest() throws IOException {
    held = server.accept();
    held.setSoTimeout(server.getSoTimeout());
    return new BufferedReader(new InputStreamReader(held.getInputStream(), UTF_8)).readLine();
  }

  @Override
  public void close() throws IOException {
    try (server) {
      held.close();
    }
  }
}
