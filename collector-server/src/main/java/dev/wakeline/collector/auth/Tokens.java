package dev.wakeline.collector.auth;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Caller;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The collector's three tokens. Each is made once, unless the environment gives it. */
public final class Tokens {
  private final Map<Caller, String> tokens;

  private Tokens(Map<Caller, String> tokens) {
    this.tokens = tokens;
  }

  public static Tokens load(Path dataDirectory, Map<String, String> environment)
      throws IOException {
    Map<Caller, String> tokens = new EnumMap<>(Caller.class);
    for (Caller caller : Caller.values()) {
      String given = environment.getOrDefault(variable(caller), "").strip();
      tokens.put(caller, given.isEmpty() ? readOrMake(file(dataDirectory, caller)) : given);
    }
    if (Set.copyOf(tokens.values()).size() < tokens.size()) {
      throw new IOException(
          "The admin, ingest and job tokens must differ, or whoever sends events could read the"
              + " catalog. Change one of them.");
    }
    return new Tokens(tokens);
  }

  /** The environment variable that overrides the token's file. */
  public static String variable(Caller caller) {
    return "WAKELINE_" + caller.name() + "_TOKEN";
  }

  public static Path file(Path dataDirectory, Caller caller) {
    return dataDirectory.resolve(Ascii.toLowerCase(caller.name()) + ".token");
  }

  private static String readOrMake(Path file) throws IOException {
    if (Files.notExists(file)) {
      // A temporary file is made with mode 0600.
      Path draft = Files.createTempFile(file.getParent(), "token", ".tmp");
      Files.writeString(draft, Secrets.make() + "\n", StandardOpenOption.SYNC);
      Files.move(draft, file);
    }
    String token = Files.readString(file).strip();
    if (token.isEmpty()) {
      throw new IOException(file + " is empty. Put a token in it, or delete it to get a new one.");
    }
    return token;
  }

  public String of(Caller caller) {
    return requireNonNull(tokens.get(caller));
  }

  Optional<Caller> holderOf(String token) {
    return Arrays.stream(Caller.values())
        .filter(caller -> Secrets.same(of(caller), token))
        .findFirst();
  }
}
