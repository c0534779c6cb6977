package dev.wakeline.collector.domains;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What someone wants a domain to be, as typed. What is null stays as it is.
 *
 * @param revision the one that its author saw; null to change it whatever has happened since
 */
public record DomainPatch(
    @Nullable String name,
    @Nullable String description,
    @Nullable List<String> admins,
    @Nullable List<String> developers,
    @Nullable List<String> contacts,
    @Nullable Long revision) {}
