package dev.wakeline.collector.web;

import dev.wakeline.collector.dictionary.MarkdownParser;
import dev.wakeline.collector.dictionary.PlainText;
import gg.jte.Content;
import java.util.Map;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Paragraph;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;
import org.commonmark.renderer.html.HtmlRenderer;

/** Renders what people write. HTML in it stays text, and nothing in it loads or sets a style. */
final class Markdown {
  private static final int MAX_LINKS = 200;

  /** A browser reads two slashes, or a slash and a backslash, as another host. */
  private static final Pattern SAFE_ADDRESS =
      Pattern.compile("(?i)(?:https?://|mailto:|/(?![/\\\\]))[^\\p{Cntrl}]{0,2000}");

  private static final HtmlRenderer RENDERER =
      HtmlRenderer.builder()
          .extensions(MarkdownParser.EXTENSIONS)
          .escapeHtml(true)
          // Text from a spreadsheet's cell means its line breaks.
          .softbreak("<br>\n")
          .attributeProviderFactory(context -> (node, tag, attributes) -> restrict(attributes))
          .build();

  private Markdown() {}

  static Content html(String markdown) {
    return output -> {
      Node document = MarkdownParser.parse(markdown);
      document.accept(new Taming());
      output.writeContent("<div class=\"markdown\">" + RENDERER.render(document) + "</div>");
    };
  }

  /** Plain text on one line, for a list or a tooltip. */
  static String excerpt(String markdown, int maxCodePoints) {
    return Words.excerpt(PlainText.of(markdown), maxCodePoints);
  }

  private static void restrict(Map<String, String> attributes) {
    attributes.keySet().removeIf(name -> !name.equals("href") && !name.equals("start"));
    if (!attributes.getOrDefault("href", "/").startsWith("/")) {
      attributes.put("rel", "external nofollow noreferrer");
    }
  }

  /** Makes an image a link to it, an unsafe link its text, and a heading a bold line. */
  private static final class Taming extends AbstractVisitor {
    private int links;

    @Override
    public void visit(Heading heading) {
      visitChildren(heading);
      Paragraph line = new Paragraph();
      line.appendChild(withChildrenOf(heading, new StrongEmphasis()));
      heading.insertBefore(line);
      heading.unlink();
    }

    @Override
    public void visit(Image image) {
      link(image, image.getDestination());
    }

    @Override
    public void visit(Link link) {
      link(link, link.getDestination());
    }

    private void link(Node node, String address) {
      visitChildren(node);
      boolean allowed = ++links <= MAX_LINKS && SAFE_ADDRESS.matcher(address).matches();
      if (allowed && node.getFirstChild() == null) {
        node.appendChild(new Text(address));
      }
      if (allowed && !(node.getParent() instanceof Link)) {
        node.insertBefore(withChildrenOf(node, new Link(address, null)));
      } else {
        while (node.getFirstChild() != null) {
          node.insertBefore(node.getFirstChild());
        }
      }
      node.unlink();
    }

    private static Node withChildrenOf(Node old, Node fresh) {
      while (old.getFirstChild() != null) {
        fresh.appendChild(old.getFirstChild());
      }
      return fresh;
    }
  }
}
