package dev.wakeline.collector.web;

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
        .result(html(template, page));
  }

  static String html(String template, Object page) {
    StringOutput html = new StringOutput();
    ENGINE.render(template + ".jte", page, html);
    return html.toString();
  }
}
