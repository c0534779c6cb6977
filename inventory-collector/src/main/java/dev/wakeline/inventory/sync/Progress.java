package dev.wakeline.inventory.sync;

/**
 * How far a server has come in its site's log of changes.
 *
 * @param position grows with each change, and is the same on all servers that have it
 */
public record Progress(long position, boolean replica) {}
