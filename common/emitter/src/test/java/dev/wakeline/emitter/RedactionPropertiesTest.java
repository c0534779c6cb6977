package dev.wakeline.emitter;

import static org.assertj.core.api.Assertions.assertThat;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class RedactionPropertiesTest {
  @Property(seed = "1", tries = 2000)
  void anyTextIsLeftOutOrComesBackLexable(@ForAll("fragments") String text) {
    RedactedSql redacted = Redaction.sql(text);
    assertThat(redacted.text().isPresent()).isNotEqualTo(redacted.omittedBecause().isPresent());
    redacted.text().ifPresent(kept -> assertThat(Redaction.sql(kept).omittedBecause()).isEmpty());
    assertThat(redacted.message(text)).isNotNull();
  }

  @Property(seed = "2", tries = 1000)
  void aSecretLiteralGoesWhateverItHoldsAndItsNeighboursStay(
      @ForAll("fragments") String before,
      @ForAll("fragments") String after,
      @ForAll("places") String place,
      @ForAll boolean single) {
    String quote = single ? "'" : "\"";
    String secret = before + "canary" + after;
    String literal = quote + secret.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote;

    RedactedSql redacted = Redaction.sql(place.formatted(literal));
    assertThat(redacted.text()).contains(place.formatted("'***'"));
    assertThat(redacted.message("bad " + secret + " in " + literal)).doesNotContain("canary");
  }

  @Provide
  Arbitrary<String> places() {
    return Arbitraries.of(
        "ALTER TABLE t SET TBLPROPERTIES ('odd'=%s, 'comment'='kept')",
        "CREATE TABLE t USING x OPTIONS (odd %s, path '/kept') COMMENT 'kept'",
        "SELECT aes_decrypt(a, %s), 'kept' FROM t",
        "SELECT 1 FROM t WHERE password = %s AND status = 'kept'");
  }

  @Provide
  Arbitrary<String> fragments() {
    return Arbitraries.of(
            "'",
            "'",
            "\"",
            "`",
            "\\",
            "--",
            "/*",
            "*/",
            "\n",
            " ",
            " ",
            "(",
            ")",
            ",",
            "=",
            ";",
            ":",
            "@",
            "/",
            "?",
            "{",
            "r",
            "x",
            "1",
            "İ",
            "😀",
            "\\u0027",
            "set ",
            "add jar ",
            "password",
            "options(",
            "aes_encrypt(",
            "using ",
            "s3a://",
            "jdbc:",
            "identified by ")
        .list()
        .ofMaxSize(25)
        .map(parts -> String.join("", parts));
  }
}
