package org.apache.hadoop.hive.ql.parse;

import org.antlr.runtime.Token;
import org.antlr.runtime.tree.CommonTree;
import org.antlr.runtime.tree.Tree;

/** Stands in for Hive's node, which needs Hive's types and its copy of Guava. */
public final class ASTNode extends CommonTree {
  ASTNode(Token token) {
    super(token);
  }

  private ASTNode(ASTNode original) {
    super(original);
  }

  @Override
  public Tree dupNode() {
    return new ASTNode(this);
  }
}
