package dev.wakeline.collector.workflow;

/** An attempt, with the execution that it is a part of. */
public record JobRun(FlowRun execution, Attempt attempt) {}
