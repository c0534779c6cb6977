package dev.wakeline.collector.auth;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Splitter;
import com.google.common.hash.HashFunction;
import com.google.common.hash.Hashing;
import com.google.common.primitives.Longs;
import dev.wakeline.collector.http.Caller;
import java.time.Clock;
import java.time.Duration;

/**
 * Signed, expiring stand-ins for the admin token, so that the token itself is never in a link, a
 * log or a cookie. They survive a restart, and changing the token ends them all.
 */
public final class Passes {
  /** What a pass is good for. One made for a purpose is refused for the other. */
  enum Purpose {
    LINK,
    SESSION;

    Duration lifetime() {
      return this == LINK ? Duration.ofHours(1) : Duration.ofDays(7);
    }
  }

  private final HashFunction signer;
  private final Clock clock;

  public Passes(Tokens tokens, Clock clock) {
    this.signer = Hashing.hmacSha256(tokens.of(Caller.ADMIN).getBytes(UTF_8));
    this.clock = clock;
  }

  String issue(Purpose purpose) {
    return sign(purpose, clock.instant().plus(purpose.lifetime()).getEpochSecond());
  }

  boolean admits(Purpose purpose, String pass) {
    Long expiry = Longs.tryParse(Splitter.on('.').splitToList(pass).get(0));
    return expiry != null
        && clock.instant().getEpochSecond() < expiry
        && Tokens.same(sign(purpose, expiry), pass);
  }

  private String sign(Purpose purpose, long expiry) {
    return expiry + "." + signer.hashString(purpose + " " + expiry, UTF_8);
  }
}
