package org.apache.hadoop.hive.ql.parse;

import java.util.function.Consumer;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenStream;
import org.antlr.runtime.tree.CommonTree;
import org.antlr.runtime.tree.CommonTreeAdaptor;

/** Runs Hive's lexer and parser, from the one package that can see their errors. */
public final class Entry {
  private Entry() {}

  /** The exception's index is the offset of the token that could not be read. */
  public static void lex(String sql, Consumer<CommonToken> visibleTokens)
      throws RecognitionException {
    HiveLexer lexer = new HiveLexer(new ANTLRNoCaseStringStream(sql));
    while (true) {
      int offset = lexer.getCharIndex();
      Token token = lexer.nextToken();
      if (!lexer.getErrors().isEmpty()) {
        RecognitionException error = lexer.getErrors().get(0).getRecognitionException();
        error.index = offset;
        throw error;
      }
      if (token.getType() == Token.EOF) {
        return;
      }
      if (token.getChannel() == Token.DEFAULT_CHANNEL) {
        visibleTokens.accept((CommonToken) token);
      }
    }
  }

  public static CommonTree parse(TokenStream tokens) throws RecognitionException {
    HiveParser parser = new HiveParser(tokens);
    parser.setTreeAdaptor(new Nodes());
    CommonTree tree = null;
    try {
      tree = parser.statement().getTree();
    } catch (RecognitionException | RuntimeException e) {
      // After an error that it has noted, the parser goes on, and may fail in any way.
      if (parser.errors.isEmpty()) {
        throw e;
      }
    }
    if (!parser.errors.isEmpty()) {
      throw parser.errors.get(0).getRecognitionException();
    }
    return tree;
  }

  private static final class Nodes extends CommonTreeAdaptor {
    @Override
    public Object create(Token token) {
      return new ASTNode(token);
    }

    @Override
    public Object errorNode(TokenStream input, Token start, Token stop, RecognitionException e) {
      return new ASTNode(new CommonToken(Token.INVALID_TOKEN_TYPE));
    }
  }
}
