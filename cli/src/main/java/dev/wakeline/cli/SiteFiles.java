package dev.wakeline.cli;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * Site files, read by Hadoop's rules: the last value wins unless an earlier one is final, and an
 * empty value changes nothing.
 */
final class SiteFiles {
  private static final Pattern VARIABLE = Pattern.compile("\\$\\{([^}$ ]+)}");
  private static final Pattern ENVIRONMENT_VARIABLE = Pattern.compile("env\\.(\\w+)(?:(:?-)(.*))?");
  private static final int MAX_SUBSTITUTIONS = 20;

  /** The definition that is in force, as written, and the file that holds it. */
  record Property(String value, boolean isFinal, Path file) {}

  private final Map<String, Property> properties = new HashMap<>();
  private final Set<Path> beingRead = new HashSet<>();

  SiteFiles(List<Path> files) {
    files.forEach(this::read);
  }

  Optional<Property> property(String name) {
    return Optional.ofNullable(properties.get(name));
  }

  /** The value with its variables filled in, as far as this process knows them. */
  @Nullable String get(String name) {
    String value = raw(name);
    return value == null ? null : expand(value);
  }

  String expand(String value) {
    String text = value;
    for (int round = 0; round < MAX_SUBSTITUTIONS; round++) {
      Matcher variable = VARIABLE.matcher(text);
      String filling = variable.find() ? lookUp(variable.group(1)) : null;
      if (filling == null) {
        break;
      }
      text = text.substring(0, variable.start()) + filling + text.substring(variable.end());
    }
    return text;
  }

  private @Nullable String lookUp(String variable) {
    Matcher environment = ENVIRONMENT_VARIABLE.matcher(variable);
    if (!environment.matches()) {
      return System.getProperty(variable, raw(variable));
    }
    String value = System.getenv(environment.group(1));
    boolean absent = value == null || (value.isEmpty() && ":-".equals(environment.group(2)));
    return absent ? environment.group(3) : value;
  }

  private @Nullable String raw(String name) {
    return property(name).map(Property::value).filter(value -> !value.isEmpty()).orElse(null);
  }

  private void read(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      Path real = file.toRealPath();
      if (!beingRead.add(real)) {
        throw new Failure(file + " includes itself. Remove that include.");
      }
      Element root = parser().parse(in, file.toUri().toString()).getDocumentElement();
      if (!Set.of("configuration", "property").contains(root.getLocalName())) {
        throw new Failure(file + " is no site file: it does not start with <configuration>.");
      }
      visit(root, file);
      beingRead.remove(real);
    } catch (SAXException e) {
      String line = e instanceof SAXParseException at ? ", line " + at.getLineNumber() : "";
      throw new Failure(file + line + ": " + e.getMessage() + " Fix the XML.");
    } catch (IOException e) {
      throw new Failure("Cannot read " + file + ": " + Failure.reason(e) + ".");
    }
  }

  private void visit(Element element, Path file) {
    switch (element.getLocalName()) {
      case "property" -> define(element, file);
      case "include" -> include(element, file);
      default -> children(element).forEach(child -> visit(child, file));
    }
  }

  private void define(Element element, Path file) {
    String name = field(element, "name").trim();
    String value = field(element, "value");
    boolean isFinal = field(element, "final").equals("true");
    Property earlier = properties.get(name);
    if (earlier != null && earlier.isFinal()) {
      return;
    }
    if (earlier == null || !value.isEmpty()) {
      properties.put(name, new Property(value, isFinal, file));
    } else if (isFinal) {
      properties.put(name, new Property(earlier.value(), true, earlier.file()));
    }
  }

  /** Like Hadoop 3, this takes the whole file and ignores an xpointer. */
  private void include(Element element, Path file) {
    String href = element.getAttribute("href");
    boolean localUri = href.matches("file:(/|///)[^/].*");
    if (!localUri && href.matches("[A-Za-z][A-Za-z0-9+.-]*:/.*")) {
      throw new Failure(
          file + " includes a URL. Give --hive-site a copy that includes files only.");
    }
    Path included =
        file.resolveSibling(localUri ? URI.create(href.replace(" ", "%20")).getPath() : href);
    List<Element> fallback = children(element);
    if (Files.notExists(included) && !fallback.isEmpty()) {
      fallback.forEach(child -> visit(child, file));
    } else {
      read(included);
    }
  }

  /** A field is a child element or, in the short form, an attribute. */
  private static String field(Element property, String name) {
    return children(property).stream()
        .filter(child -> child.getLocalName().equals(name))
        .map(Element::getTextContent)
        .filter(text -> !text.isEmpty())
        .reduce(property.getAttribute(name), (earlier, later) -> later);
  }

  private static List<Element> children(Element parent) {
    List<Element> children = new ArrayList<>();
    for (Node node = parent.getFirstChild(); node != null; node = node.getNextSibling()) {
      if (node instanceof Element child) {
        children.add(child);
      }
    }
    return children;
  }

  /** An external entity is an error: leaving it out could drop a hook from a list. */
  private static DocumentBuilder parser() {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setAttribute(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      DocumentBuilder parser = factory.newDocumentBuilder();
      parser.setErrorHandler(new DefaultHandler());
      return parser;
    } catch (ParserConfigurationException e) {
      throw new IllegalStateException(e);
    }
  }
}
