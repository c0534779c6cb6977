package dev.wakeline.scheduler.oozie;

import dev.wakeline.scheduler.sending.Unreadable;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Parses definitions and settings, with no document type and so with no entities. */
final class Xml {
  private Xml() {}

  static Element parse(String text) throws Unreadable {
    try {
      DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory.setAttribute("jdk.xml.maxElementDepth", "100");
      DocumentBuilder builder = factory.newDocumentBuilder();
      // The parser's own would print the error, which may quote a secret.
      builder.setErrorHandler(new DefaultHandler());
      String content = text.replaceFirst("^[\uFEFF\\s]+", "");
      return builder.parse(new InputSource(new StringReader(content))).getDocumentElement();
    } catch (IOException | ParserConfigurationException | SAXException e) {
      throw new Unreadable("it is not plain XML");
    }
  }

  static List<Element> children(Element parent) {
    List<Element> children = new ArrayList<>();
    for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child instanceof Element element) {
        children.add(element);
      }
    }
    return children;
  }
}
