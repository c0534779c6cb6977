package dev.wakeline.inventory.jdbc;

import dev.wakeline.polling.jdbc.Vendor;
import java.util.List;

/** Where a database keeps its own tables. */
final class SystemSchemas {
  private SystemSchemas() {}

  /** As patterns of a scope. */
  static List<String> of(Vendor vendor) {
    String names =
        switch (vendor) {
          case MYSQL -> "information_schema mysql performance_schema sys";
          case POSTGRESQL -> "information_schema pg_*";
          case TERADATA ->
              "DBC Crashdumps dbcmngr LockLogShredder SQLJ Sys_Calendar SysAdmin SYSBAR SYSJDBC SYSLIB SYSSPATIAL"
                  + " SystemFe SYSUDTLIB SYSUIF TD_SERVER_DB TD_SYS* TDMaps TDQCD TDStats tdwm";
          // The standard's, and those of SQL Server, Oracle, Db2, Derby and ClickHouse.
          case TRINO, OTHER ->
              "information_schema INFORMATION_SCHEMA pg_catalog sys system SYS SYSTEM CTXSYS MDSYS WMSYS XDB"
                  + " SYSCAT SYSIBM* SYSSTAT SYSTOOLS";
        };
    return List.of(names.split(" "));
  }
}
