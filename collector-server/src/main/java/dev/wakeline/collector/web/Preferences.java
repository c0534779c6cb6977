package dev.wakeline.collector.web;

import dev.wakeline.collector.language.Language;
import io.javalin.http.Context;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;

/** What a browser has chosen. It is kept in cookies, so that it holds before signing in too. */
final class Preferences {
  private static final String LANGUAGE = "wakeline-language";

  private Preferences() {}

  static Language language(Context context) {
    return Optional.ofNullable(context.cookie(LANGUAGE))
        .map(Locale::forLanguageTag)
        .flatMap(Language::of)
        .orElseGet(
            () ->
                // Without the header, the container answers with the machine's locale.
                context.header("Accept-Language") == null
                    ? Language.ENGLISH
                    : Language.preferredOf(Collections.list(context.req().getLocales())));
  }
}
