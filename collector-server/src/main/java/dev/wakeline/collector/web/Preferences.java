package dev.wakeline.collector.web;

import com.google.common.base.Ascii;
import dev.wakeline.collector.http.Access;
import dev.wakeline.collector.http.LocalPath;
import dev.wakeline.collector.http.Parameters;
import dev.wakeline.collector.language.Language;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpStatus;
import io.javalin.http.SameSite;
import java.time.Duration;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.Optional;

/** What a browser has chosen. It is kept in cookies, so that it holds before signing in too. */
final class Preferences {
  static final String PATH = "/preferences";

  private static final String LANGUAGE = "wakeline-language";
  private static final String THEME = "wakeline-theme";
  private static final Duration KEPT_FOR = Duration.ofDays(365);

  /** Light or dark, or whichever the operating system is. */
  enum Theme {
    SYSTEM,
    LIGHT,
    DARK;

    /** When the dark style sheet applies. */
    String darkMedia() {
      return switch (this) {
        case SYSTEM -> "screen and (prefers-color-scheme: dark)";
        case LIGHT -> "not all";
        case DARK -> "screen";
      };
    }

    String label() {
      return switch (this) {
        case SYSTEM -> Say.text("Automatic");
        case LIGHT -> Say.text("Light");
        case DARK -> Say.text("Dark");
      };
    }

    String lowerCase() {
      return Ascii.toLowerCase(name());
    }
  }

  private Preferences() {}

  static void register(RoutesConfig routes) {
    routes.post(PATH, Preferences::choose, Access.ANYONE);
  }

  private static void choose(Context context) {
    Parameters form = Parameters.withForm(context);
    form.optional("language")
        .flatMap(Preferences::languageOf)
        .ifPresent(language -> keep(LANGUAGE, language.tag(), context));
    form.optional("theme")
        .flatMap(Preferences::themeOf)
        .ifPresent(theme -> keep(THEME, theme.lowerCase(), context));
    context.redirect(LocalPath.orHome(form.optional("next").orElse("")), HttpStatus.SEE_OTHER);
  }

  private static void keep(String name, String value, Context context) {
    Cookie cookie = new Cookie(name, value);
    cookie.setHttpOnly(true);
    cookie.setSameSite(SameSite.LAX);
    cookie.setMaxAge((int) KEPT_FOR.toSeconds());
    context.cookie(cookie);
  }

  /** Where to come back to after a choice. The answer to a form has no address of its own. */
  static String thisPage() {
    return Visit.request()
        .filter(request -> request.method().equals(HandlerType.GET))
        .map(
            request ->
                request.path() + (request.queryString() == null ? "" : "?" + request.queryString()))
        .orElse("/");
  }

  static Theme theme() {
    return Visit.request()
        .map(request -> request.cookie(THEME))
        .flatMap(Preferences::themeOf)
        .orElse(Theme.SYSTEM);
  }

  static Language language(Context context) {
    return Optional.ofNullable(context.cookie(LANGUAGE))
        .flatMap(Preferences::languageOf)
        .orElseGet(
            () ->
                // Without the header, the container answers with the machine's locale.
                context.header("Accept-Language") == null
                    ? Language.ENGLISH
                    : Language.preferredOf(Collections.list(context.req().getLocales())));
  }

  private static Optional<Language> languageOf(String tag) {
    return Language.of(Locale.forLanguageTag(tag));
  }

  private static Optional<Theme> themeOf(String name) {
    return Arrays.stream(Theme.values())
        .filter(theme -> theme.lowerCase().equals(name))
        .findFirst();
  }
}
