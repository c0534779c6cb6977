package dev.wakeline.collector.language;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A language of the pages. */
public enum Language {
  ENGLISH("en", "English"),
  CHINESE("zh-CN", "简体中文");

  private final String tag;
  private final String ownName;

  Language(String tag, String ownName) {
    this.tag = tag;
    this.ownName = ownName;
  }

  /** The first of a browser's languages that the pages have. */
  public static Language preferredOf(List<Locale> locales) {
    return locales.stream()
        .flatMap(locale -> of(locale).stream())
        .findFirst()
        .orElse(Language.ENGLISH);
  }

  public static Optional<Language> of(Locale locale) {
    return Arrays.stream(values())
        .filter(ours -> Locale.forLanguageTag(ours.tag).getLanguage().equals(locale.getLanguage()))
        .findFirst();
  }

  public String tag() {
    return tag;
  }

  public String ownName() {
    return ownName;
  }
}
