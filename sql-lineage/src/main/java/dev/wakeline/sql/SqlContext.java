package dev.wakeline.sql;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * All that a statement's meaning depends on.
 *
 * @param settings the engine's settings that change how SQL is read, under the engine's names
 * @param schemas gives nothing for a table that does not exist
 */
public record SqlContext(
    Dialect dialect,
    @Nullable String currentDatabase,
    Map<String, String> settings,
    Function<TableName, Optional<TableSchema>> schemas) {}
