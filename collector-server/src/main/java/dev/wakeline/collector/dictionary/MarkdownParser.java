package dev.wakeline.collector.dictionary;

import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.BlockQuote;
import org.commonmark.node.Document;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.ThematicBreak;
import org.commonmark.parser.Parser;

/** Reads Markdown within limits. What is past one stays text, so nothing is lost or refused. */
public final class MarkdownParser {
  private static final int MAX_LENGTH = 50_000;
  private static final int MAX_NESTING = 16;
  private static final int MAX_TABLE_CELLS = 5_000;

  public static final List<Extension> EXTENSIONS =
      List.of(TablesExtension.builder().maxCells(MAX_TABLE_CELLS).build());

  private static final Parser PARSER =
      Parser.builder()
          .extensions(EXTENSIONS)
          // No blocks of HTML: a line that begins with a tag is a paragraph like any other.
          .enabledBlockTypes(
              Set.of(
                  BlockQuote.class,
                  Heading.class,
                  FencedCodeBlock.class,
                  IndentedCodeBlock.class,
                  ListBlock.class,
                  ThematicBreak.class))
          .maxOpenBlockParsers(MAX_NESTING)
          .maxInlineNesting(MAX_NESTING)
          .build();

  private MarkdownParser() {}

  public static Node parse(String markdown) {
    try {
      return markdown.length() > MAX_LENGTH ? asItIs(markdown) : PARSER.parse(markdown);
    } catch (IllegalArgumentException tooManyCells) {
      return asItIs(markdown);
    }
  }

  private static Node asItIs(String text) {
    IndentedCodeBlock block = new IndentedCodeBlock();
    block.setLiteral(text);
    Document document = new Document();
    document.appendChild(block);
    return document;
  }
}
