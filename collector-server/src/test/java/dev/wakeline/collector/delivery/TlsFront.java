package dev.wakeline.collector.delivery;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import javax.net.ssl.SSLContext;

/**
 * Puts TLS or STARTTLS before a plain SMTP server, and turns some mail down, as GreenMail cannot.
 */
final class TlsFront implements AutoCloseable {
  static final String UNKNOWN_ADDRESS = "nobody@example.com";

  private final ServerSocket server = new ServerSocket(0, 0, InetAddress.getByName("127.0.0.1"));
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final SSLContext tls;
  private final boolean startTls;
  private final int backPort;

  TlsFront(SSLContext tls, String scheme, int backPort) throws IOException {
    this.tls = tls;
    this.startTls = scheme.equals("smtp");
    this.backPort = backPort;
    threads.submit(
        () -> {
          while (true) {
            Socket client = server.accept();
            threads.submit(() -> serve(client));
          }
        });
  }

  int port() {
    return server.getLocalPort();
  }

  private Void serve(Socket plain) throws IOException {
    try (plain;
        Socket back = new Socket("127.0.0.1", backPort)) {
      plain.setTcpNoDelay(true);
      back.setTcpNoDelay(true);
      if (startTls) {
        BufferedReader commands = lines(plain);
        say(plain, lines(back).readLine());
        commands.readLine();
        say(plain, "250-relay\r\n250 STARTTLS");
        commands.readLine();
        say(plain, "220 Go on");
      }
      Socket client = tls.getSocketFactory().createSocket(plain, null, true);
      threads.submit(() -> back.getInputStream().transferTo(client.getOutputStream()));
      BufferedReader commands = lines(client);
      for (String line = commands.readLine(); line != null; line = commands.readLine()) {
        if (line.equals("RCPT TO:<" + UNKNOWN_ADDRESS + ">")) {
          say(client, "550 No such user");
        } else if (line.startsWith("RCPT TO:<far@")) {
          say(client, "554 5.7.1 Relay access denied");
        } else if (line.contains("dw.spam")) {
          say(client, "554 5.7.1 Refused by the filter");
          break;
        } else {
          say(back, line);
        }
      }
    }
    return null;
  }

  private static BufferedReader lines(Socket socket) throws IOException {
    return new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
  }

  private static void say(Socket socket, String line) throws IOException {
    socket.getOutputStream().write((line + "\r\n").getBytes(UTF_8));
  }

  @Override
  public void close() throws IOException {
    server.close();
    threads.shutdownNow();
  }
}
