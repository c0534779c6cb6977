package dev.wakeline.collector.sensitive;

import com.fasterxml.jackson.annotation.JsonUnwrapped;

/** A label, and what Ranger says of its column. */
public record MaskedLabel(@JsonUnwrapped LabelView label, Masking masking) {}
