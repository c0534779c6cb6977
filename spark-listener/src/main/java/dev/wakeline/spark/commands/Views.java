package dev.wakeline.spark.commands;

import dev.wakeline.emitter.Spelling;
import dev.wakeline.events.ChangeType;
import dev.wakeline.events.Column;
import dev.wakeline.events.WriteMode;
import dev.wakeline.spark.host.Scala;
import dev.wakeline.spark.host.Trees;
import dev.wakeline.spark.objects.Definitions;
import dev.wakeline.spark.run.DataObject;
import dev.wakeline.spark.run.Write;
import java.util.List;
import org.apache.spark.sql.catalyst.TableIdentifier;
import org.apache.spark.sql.catalyst.plans.logical.LogicalPlan;
import scala.Tuple2;

/** Reads CREATE VIEW and ALTER VIEW AS. A temporary view is no dataset, and reads nothing yet. */
final class Views {
  private Views() {}

  static void read(Step step) {
    boolean creates = step.kind().equals("CreateViewCommand");
    step.is(creates ? "CREATE_VIEW" : "ALTER_VIEW");
    if (creates && !Scala.kind(Scala.get(step.plan, "viewType")).equals("PersistedView")) {
      return;
    }
    DataObject view = step.catalogs.object((TableIdentifier) Scala.get(step.plan, "name"));
    if (view == null) {
      return;
    }
    boolean altered = step.saw("AlterTableEvent", view) || step.saw("DropTableEvent", view);
    if (step.succeeded() && !altered && !step.saw("CreateTableEvent", view)) {
      return;
    }
    LogicalPlan query = Trees.plan(step.plan, creates ? "plan" : "query");
    List<Column> columns = Definitions.columns(view, Trees.output(query));
    List<Tuple2<String, ?>> declared =
        Scala.elements(Scala.find(step.plan, "userSpecifiedColumns"));
    for (int i = 0; declared.size() == columns.size() && i < declared.size(); i++) {
      columns.get(i).setName(view.column(declared.get(i)._1()));
      String comment = (String) Scala.unwrapped(declared.get(i)._2());
      if (comment != null) {
        columns.get(i).setComment(Spelling.comment(comment));
      }
    }
    Write write = new Write(view, WriteMode.DEFINE_VIEW);
    write.planned =
        step.catalogs.definitions.ofView(
            columns,
            Scala.findText(step.plan, "comment"),
            Scala.findText(step.plan, "originalText"));
    step.write(write, query, Definitions.columnNames(write.planned));
    if (step.succeeded()) {
      step.run
          .addChange(altered ? ChangeType.ALTER : ChangeType.CREATE, view)
          .setAfter(write.planned);
    }
  }
}
