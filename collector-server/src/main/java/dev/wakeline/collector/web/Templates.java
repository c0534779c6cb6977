package dev.wakeline.collector.web;

import dev.wakeline.collector.disclosure.Viewing;
import dev.wakeline.collector.literals.Screen;
import gg.jte.ContentType;
import gg.jte.TemplateEngine;
import gg.jte.output.StringOutput;
import io.javalin.http.Context;

/** Renders the templates, which the build has compiled into this package. */
final class Templates {
  private static final TemplateEngine ENGINE =
      TemplateEngine.createPrecompiled(
          null, ContentType.Html, null, Templates.class.getPackageName());

  private Templates() {}

  static void render(Context context, String template, Object page) {
    context
        .header("Cache-Control", "no-store")
        .contentType("text/html; charset=utf-8")
        .result(withNotice(context, template, page));
  }

  /** The notice of hidden values is at the top, and that there are any is known at the end. */
  private static String withNotice(Context context, String template, Object page) {
    boolean known = Visit.hidesValues();
    String html = html(template, page);
    Viewing.current()
        .filter(viewing -> !viewing.isTrusted())
        .ifPresent(viewing -> Screen.screened(html, context, viewing));
    return Visit.hidesValues() == known ? html : html(template, page);
  }

  static String html(String template, Object page) {
    StringOutput html = new StringOutput();
    ENGINE.render(template + ".jte", page, html);
    return html.toString();
  }
}
