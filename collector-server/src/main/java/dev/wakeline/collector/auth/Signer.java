package dev.wakeline.collector.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.wakeline.collector.http.Caller;
import java.time.Clock;
import java.time.Duration;

/** Signs with the admin token. What it has signed survives a restart, but not a new token. */
final class Signer {
  private final HashFunction mac;
  private final Clock clock;

  Signer(Tokens tokens, Clock clock) {
    this.mac = Hashing.hmacSha256(tokens.of(Caller.ADMIN).getBytes(UTF_8));
    this.clock = clock;
  }

  /** A pass that is good for this purpose alone. */
  String issue(String purpose, Duration lifetime) {
    return pass(purpose, clock.instant().plus(lifetime).getEpochSecond());
  }

  boolean admits(String purpose, String pass) {
    Long expiry = Longs.tryParse(Splitter.on('.').splitToList(pass).get(0));
    return expiry != null
        && clock.instant().getEpochSecond() < expiry
        && Secrets.same(pass(purpose, expiry), pass);
  }

  String sign(String text) {
    return mac.hashString(text, UTF_8).toString();
  }

  private String pass(String purpose, long expiry) {
    return expiry + "." + sign(purpose + " " + expiry);
  }
}
