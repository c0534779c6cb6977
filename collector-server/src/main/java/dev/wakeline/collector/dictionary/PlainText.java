package dev.wakeline.collector.dictionary;

import com.google.common.base.CharMatcher;
import org.commonmark.ext.gfm.tables.TableCell;
import org.commonmark.node.Block;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.Text;

/** The words of a Markdown text on one line, without its marks and its links' addresses. */
public final class PlainText {
  private PlainText() {}

  public static String of(String markdown) {
    StringBuilder words = new StringBuilder();
    collect(MarkdownParser.parse(markdown), words);
    return CharMatcher.whitespace().trimAndCollapseFrom(words, ' ');
  }

  private static void collect(Node node, StringBuilder words) {
    if (node instanceof Block
        || node instanceof TableCell
        || node instanceof SoftLineBreak
        || node instanceof HardLineBreak) {
      words.append(' ');
    }
    words.append(literalOf(node));
    for (Node child = node.getFirstChild(); child != null; child = child.getNext()) {
      collect(child, words);
    }
  }

  private static String literalOf(Node node) {
    if (node instanceof Text text) {
      return text.getLiteral();
    } else if (node instanceof Code code) {
      return code.getLiteral();
    } else if (node instanceof HtmlInline tag) {
      return tag.getLiteral();
    } else if (node instanceof FencedCodeBlock block) {
      return block.getLiteral();
    }
    return node instanceof IndentedCodeBlock block ? block.getLiteral() : "";
  }
}
