package dev.wakeline.emitter.hive;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wakeline.events.Column;
import dev.wakeline.events.TableDefinition;
import dev.wakeline.events.TableType;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.hadoop.hive.metastore.api.FieldSchema;
import org.apache.hadoop.hive.metastore.api.SerDeInfo;
import org.apache.hadoop.hive.metastore.api.StorageDescriptor;
import org.apache.hadoop.hive.metastore.api.Table;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DefinitionRecordsTest {
  private static final String SCHEMA = "spark.sql.sources.schema";
  private static final String PROVIDER = "spark.sql.sources.provider";
  private static final String TWO_FIELDS =
      json(
          "{'fields':[{'name':'Dt','type':'date'},{'name':'Id','type':'long','metadata':{'comment':'key'}}]}");

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          'byte' | tinyint
          'decimal(5,2)' | decimal(5,2)
          'timestamp_ntz' | timestamp_ntz
          'string','metadata':{'__CHAR_VARCHAR_TYPE_STRING':'char(2)'} | char(2)
          {'type':'map','keyType':'short','valueType':{'type':'array','elementType':'integer'}} | map<smallint,array<int>>
          {'type':'udt','sqlType':{'type':'struct','fields':[{'name':'Os','type':'null'}]}} | struct<Os:void>
          """)
  void sparksTypesAreSpeltAsInSql(String type, String spelt) {
    String schema = json("{'fields':[{'name':'a','type':" + type + "}]}");

    assertThat(record(placeholder(Map.of(PROVIDER, "json", SCHEMA, schema))).getColumns())
        .containsExactly(new Column("a", spelt, null));
  }

  @Test
  void aSchemaInPiecesIsJoinedAndItsPartitionColumnsSetApart() {
    TableDefinition table =
        record(
            placeholder(
                Map.of(
                    PROVIDER,
                    "CSV",
                    SCHEMA + ".numParts",
                    "2",
                    SCHEMA + ".part.0",
                    TWO_FIELDS.substring(0, 17),
                    SCHEMA + ".part.1",
                    TWO_FIELDS.substring(17),
                    SCHEMA + ".numPartCols",
                    "1",
                    SCHEMA + ".partCol.0",
                    "Dt")));

    assertThat(table.getColumns()).containsExactly(new Column("id", "bigint", "key"));
    assertThat(table.getPartitionColumns()).containsExactly(new Column("dt", "date", null));
    assertThat(table.getFormat()).hasValue("csv");
  }

  @Test
  void aPlaceholderIsNeverReportedWhateverIsWrongWithTheSchema() {
    assertThat(
            List.of(
                Map.of(PROVIDER, "json"),
                Map.of(PROVIDER, "json", SCHEMA, "{"),
                Map.of(PROVIDER, "json", SCHEMA, json("{'fields':[{'name':'a'}]}")),
                Map.of(
                    PROVIDER,
                    "json",
                    SCHEMA + ".numParts",
                    "many",
                    SCHEMA + ".part.0",
                    TWO_FIELDS)))
        .allSatisfy(
            properties -> assertThat(record(placeholder(properties)).getColumns()).isEmpty());
  }

  @Test
  void aTableInAFormatOfHivesKeepsTheColumnsThatHiveGaveIt() {
    Table table = table("added", "int", Map.of(SCHEMA, TWO_FIELDS));

    assertThat(record(table).getColumns()).containsExactly(new Column("added", "int", null));
    assertThat(record(placeholder(Map.of())).getColumns())
        .map(Column::getName)
        .containsExactly("col");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          ['null','bytes'] | binary
          ['null','int','string'] | uniontype<int,string>
          {'type':'bytes','logicalType':'decimal','precision':9,'scale':2} | decimal(9,2)
          {'type':'string','logicalType':'varchar','maxLength':4} | varchar(4)
          {'type':'map','values':{'type':'int','logicalType':'date'}} | map<string,date>
          {'type':'array','items':{'type':'record','name':'s','fields':[{'name':'Os','type':'float'}]}} | array<struct<Os:float>>
          ['null','r'] |
          'unheard_of' |
          """)
  void avrosTypesAreThoseOfItsSerDeOrUnknown(String type, @Nullable String spelt) {
    String schema =
        json("{'type':'record','name':'r','fields':[{'name':'a','type':" + type + "}]}");
    Table table = table("stale", "int", Map.of("avro.schema.literal", schema));
    table
        .getSd()
        .setSerdeInfo(new SerDeInfo(null, "org.apache.hadoop.hive.serde2.avro.AvroSerDe", null));

    assertThat(record(table).getColumns())
        .map(Column::getType)
        .isEqualTo(Stream.ofNullable(spelt).toList());
  }

  @Test
  void aViewOfTrinosHasTheColumnsInItsEncodedTextOrNone() {
    Table view = table("dummy", "string", Map.of("presto_view", "true"));
    view.setTableType("VIRTUAL_VIEW");
    view.setViewExpandedText("/* Presto View */");
    assertThat(record(view).getColumns()).isEmpty();

    byte[] encoded =
        json("{'originalSql':'SELECT 1','columns':[{'name':'id','type':'integer'}]}")
            .getBytes(UTF_8);
    view.setViewOriginalText(
        "/* Presto View: " + Base64.getEncoder().encodeToString(encoded) + " */");
    assertThat(record(view).getColumns()).containsExactly(new Column("id", "integer", null));
    assertThat(record(view).getViewText()).isEmpty();
  }

  @Test
  void aCiphersKeyInAColumnsNameIsMasked() {
    assertThat(record(table("aes_encrypt(card, hunter2)", "binary", Map.of())).toString())
        .doesNotContain("hunter2");
  }

  @Test
  void aTypeThatAClientLeavesOutIsTheOneThatTheMetastoreGivesBack() {
    Table view = new Table();
    view.setViewOriginalText("SELECT 1");

    assertThat(record(view).getType()).isEqualTo(TableType.VIEW);
    assertThat(record(table("a", "int", Map.of("EXTERNAL", "TRUE"))).getType())
        .isEqualTo(TableType.EXTERNAL);
  }

  @Test
  void aLayoutHoldsOnlyAllowedPropertiesAndTheTablesOverrideTheSerDes() {
    Table table = table("a", "int", Map.of("serialization.null.format", "", "fs.secret", "x"));
    assertThat(record(table).getLayout()).isEmpty();

    SerDeInfo serDe = new SerDeInfo();
    serDe.setSerializationLib("LazySimpleSerDe");
    serDe.setParameters(Map.of("field.delim", "\t", "serialization.null.format", "NULL"));
    table.getSd().setSerdeInfo(serDe);

    assertThat(record(table).getLayout().orElseThrow().getProperties())
        .isEqualTo(Map.of("field.delim", "\t", "serialization.null.format", ""));
  }

  private static Table placeholder(Map<String, String> properties) {
    return table("col", "array<string>", properties);
  }

  private static Table table(String column, String type, Map<String, String> properties) {
    Table table = new Table();
    table.setSd(new StorageDescriptor());
    table.getSd().addToCols(new FieldSchema(column, type, null));
    table.setParameters(properties);
    return table;
  }

  private static TableDefinition record(Table table) {
    return DefinitionRecords.table(new Definition(table, "file:/t"));
  }

  private static String json(String singleQuoted) {
    return singleQuoted.replace('\'', '"');
  }
}
