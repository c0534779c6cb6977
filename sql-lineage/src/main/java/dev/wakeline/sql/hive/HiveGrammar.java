package dev.wakeline.sql.hive;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.function.Consumer;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.TokenStream;
import org.antlr.runtime.tree.CommonTree;

/**
 * Hive's lexer and parser. Their classes and the stand-ins for the rest of Hive lie in a folder of
 * their own, behind a class loader of their own, so they can never meet a real Hive or Hadoop.
 * Other classes here use only the constants of {@code HiveParser}, which the compiler copies.
 */
final class HiveGrammar extends ClassLoader {
  private static final String FOLDER = "META-INF/hive-grammar/";
  private static final HiveGrammar LOADER = new HiveGrammar();
  private static final Method LEX = entry("lex", String.class, Consumer.class);
  private static final Method PARSE = entry("parse", TokenStream.class);

  private HiveGrammar() {
    super("hive-grammar", HiveGrammar.class.getClassLoader());
  }

  static void lex(String sql, Consumer<CommonToken> visibleTokens) throws RecognitionException {
    call(LEX, sql, visibleTokens);
  }

  static CommonTree parse(TokenStream tokens) throws RecognitionException {
    return (CommonTree) call(PARSE, tokens);
  }

  private static Object call(Method method, Object... arguments) throws RecognitionException {
    try {
      return method.invoke(null, arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RecognitionException syntax) {
        throw syntax;
      }
      if (e.getCause() instanceof Error error) {
        throw error;
      }
      throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
    } catch (IllegalAccessException e) {
      throw new LinkageError("Hive's grammar cannot be called", e);
    }
  }

  private static Method entry(String name, Class<?>... parameters) {
    try {
      return LOADER.loadClass("org.apache.hadoop.hive.ql.parse.Entry").getMethod(name, parameters);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("Hive's grammar is missing from " + FOLDER, e);
    }
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    if (!name.startsWith("org.apache.hadoop.")) {
      return super.loadClass(name, resolve);
    }
    synchronized (getClassLoadingLock(name)) {
      Class<?> loaded = findLoadedClass(name);
      return loaded == null ? findClass(name) : loaded;
    }
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    try (InputStream in = getResourceAsStream(FOLDER + name.replace('.', '/') + ".class")) {
      if (in == null) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = in.readAllBytes();
      return defineClass(name, bytes, 0, bytes.length);
    } catch (IOException e) {
      throw new ClassNotFoundException(name, e);
    }
  }
}
