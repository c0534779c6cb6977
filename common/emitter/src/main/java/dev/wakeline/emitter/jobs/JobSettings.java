package dev.wakeline.emitter.jobs;

import dev.wakeline.emitter.Redaction;
import dev.wakeline.emitter.SettingSecrets;
import java.io.Reader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/**
 * The wanted keys of a job's settings, and those of its scheduler. Of the rest, only the secrets.
 */
public final class JobSettings {
  private static final int MAX_SECRET_HOLDER_CHARS = 64 << 10;

  private static final Pattern PATH = Pattern.compile("[\\p{L}\\p{N}_.:-]*+");

  private final Predicate<String> wanted;
  private final Map<String, String> values = new HashMap<>();
  private final SettingSecrets secrets = new SettingSecrets();

  public JobSettings(Predicate<String> wanted) {
    this.wanted = wanted;
  }

  /** Adds the properties of a file in Hadoop's form, without following what it includes. */
  public void addXml(XMLInputFactory factory, Reader file) throws XMLStreamException {
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    XMLStreamReader xml = factory.createXMLStreamReader(file);
    String name = "";
    String value = "";
    while (xml.hasNext()) {
      int event = xml.next();
      if (event == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("name")) {
        name = xml.getElementText().trim();
      } else if (event == XMLStreamConstants.START_ELEMENT && xml.getLocalName().equals("value")) {
        value = xml.getElementText().trim();
      } else if (event == XMLStreamConstants.END_ELEMENT && xml.getLocalName().equals("property")) {
        add(name, value);
        name = "";
        value = "";
      }
    }
  }

  public void add(String name, String value) {
    if (value.isEmpty()) {
      return;
    }
    if (wanted.test(name) || SchedulerJobs.isKey(name)) {
      values.put(name, value);
    }
    addSecret(name, value);
  }

  /** Keeps nothing of a setting but the secret that it may be or hold. */
  public void addSecret(String name, String value) {
    if (!value.isEmpty() && value.length() <= MAX_SECRET_HOLDER_CHARS) {
      secrets.add(name, value);
    }
  }

  /** The value of the first of them that is set. Not redacted. */
  public Optional<String> get(List<String> names) {
    return names.stream().map(values::get).filter(Objects::nonNull).findFirst();
  }

  /** For a name, which must stay the same even if some password happens to equal it. */
  public static String name(String text) {
    return shortened(Redaction.message(text), 500);
  }

  /** For names with colons between, of which refresh_token:load is no key and its value. */
  public static String path(String text) {
    return PATH.matcher(text).matches() ? shortened(text, 500) : name(text);
  }

  /** For free text, which may quote any secret of the settings. */
  public String prose(String text) {
    return shortened(secrets.redact(text), 4_000);
  }

  String withoutSecrets(String text) {
    return secrets.redact(text);
  }

  private static String shortened(String text, int codePoints) {
    return text.codePointCount(0, text.length()) <= codePoints
        ? text
        : text.substring(0, text.offsetByCodePoints(0, codePoints)) + "…";
  }
}
