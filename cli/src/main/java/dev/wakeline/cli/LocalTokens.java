package dev.wakeline.cli;

import com.google.common.net.InetAddresses;
import dev.wakeline.collector.DataDirectory;
import dev.wakeline.collector.auth.Tokens;
import dev.wakeline.collector.http.Caller;
import dev.wakeline.emitter.Settings;
import dev.wakeline.emitter.TokenFile;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the tokens at hand. Those of a default {@code serve} never leave this machine unasked. */
final class LocalTokens {
  static final String ADMIN_VARIABLE = Tokens.variable(Caller.ADMIN);
  private static final String PERSONAL_VARIABLE = "WAKELINE_API_TOKEN";

  private LocalTokens() {}

  /** The token in the given file, the environment, a login or the default data folder. */
  static Optional<String> toRead(URI url, @Nullable Path given) {
    return Optional.ofNullable(given)
        .map(LocalTokens::read)
        .or(() -> inVariable(PERSONAL_VARIABLE))
        .or(() -> inVariable(ADMIN_VARIABLE))
        .or(() -> Logins.ofThisUser().tokenFor(url))
        .or(() -> find(url, Caller.ADMIN).map(LocalTokens::read));
  }

  private static Optional<String> inVariable(String name) {
    String token = System.getenv().getOrDefault(name, "").strip();
    if (!token.matches("[ -~]*")) {
      throw new Failure(name + " must hold one token on one line.");
    }
    return Optional.of(token).filter(any -> !any.isEmpty());
  }

  static Optional<Path> find(URI url, Caller caller) {
    Path file = new DataDirectory(ServeConfig.DEFAULTS.data()).tokenFile(caller);
    return Optional.of(file.toAbsolutePath()).filter(Files::exists).filter(any -> isLoopback(url));
  }

  /** Goes by the spelling alone, since what a name resolves to can change. */
  static boolean isLoopback(URI url) {
    String host = url.getHost();
    return host.equals("localhost")
        || (InetAddresses.isUriInetAddress(host)
            && InetAddresses.forUriString(host).isLoopbackAddress());
  }

  static String read(Path file) {
    try {
      return TokenFile.read(file);
    } catch (IOException e) {
      throw new Failure(Failure.reason(e).replace(Settings.TOKEN_FILE, "The token file") + ".");
    }
  }
}
