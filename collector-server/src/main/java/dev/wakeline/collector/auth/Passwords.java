package dev.wakeline.collector.auth;

import at.favre.lib.crypto.bcrypt.BCrypt;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategies;
import at.favre.lib.crypto.bcrypt.LongPasswordStrategy;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import dev.wakeline.collector.http.Fields;
import java.text.Normalizer;
import java.util.Locale;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import java.util.regex.Pattern;

/** Judges, hashes and checks the passwords of local users. */
public final class Passwords {
  public static final int MIN_LENGTH = 10;

  private static final int MAX_LENGTH = 200;
  private static final int MIN_OWN_CHARACTERS = 5;
  private static final BCrypt.Version VERSION = BCrypt.Version.VERSION_2B;

  /** bcrypt reads 72 bytes, which are 24 Chinese characters. A longer password is hashed first. */
  private static final LongPasswordStrategy LONG = LongPasswordStrategies.hashSha512(VERSION);

  /** What every list of guesses begins with. */
  private static final Pattern FIRST_GUESSES =
      Pattern.compile(
          "p[a@]ssw[o0]rd|wakeline|hadoop|admin(istrator)?|changeme|welcome|iloveyou|woaini"
              + "|qwer(ty(uiop)?)?|asdf(gh(jkl)?)?|zxcv(bnm)?|1qaz|2wsx|1q2w3e(4r(5t)?)?|abc(def?g?h?)?"
              + "|0?123(4(5(6(7(8(90?)?)?)?)?)?)?|0?987654321");

  private final int cost;

  // Ingest keeps at least half of the processors, however many try to sign in.
  private final Semaphore processors =
      new Semaphore(Math.max(1, Runtime.getRuntime().availableProcessors() / 2), true);

  Passwords(int cost) {
    this.cost = cost;
  }

  /** Refuses one that is easy to guess. */
  String hashNew(String password, UserName owner) {
    String text = normal(password);
    int length = text.codePointCount(0, text.length());
    Fields.check(
        length >= MIN_LENGTH && length <= MAX_LENGTH, "A password has from 10 to 200 characters.");
    String own =
        FIRST_GUESSES
            .matcher(text.toLowerCase(Locale.ROOT))
            .replaceAll("")
            .replace(owner.key(), "");
    Fields.check(
        own.codePoints().distinct().count() >= MIN_OWN_CHARACTERS,
        "That password is easy to guess. Try a few words that have nothing to do with each other.");
    return hash(text);
  }

  boolean matches(String password, String hash) {
    char[] text = normal(password).toCharArray();
    return inTurn(() -> BCrypt.verifyer(VERSION, LONG).verify(text, hash).verified);
  }

  /** So that the time of an answer does not tell who has an account. */
  void spendTheTimeOfACheck(String password) {
    hash(normal(password));
  }

  @CanIgnoreReturnValue
  private String hash(String text) {
    return inTurn(() -> BCrypt.with(VERSION, LONG).hashToString(cost, text.toCharArray()));
  }

  private <T> T inTurn(Supplier<T> work) {
    processors.acquireUninterruptibly();
    try {
      return work.get();
    } finally {
      processors.release();
    }
  }

  /** Keyboards differ in how they send an accent, or a full-width letter. */
  private static String normal(String password) {
    return Normalizer.normalize(password, Normalizer.Form.NFKC);
  }
}
