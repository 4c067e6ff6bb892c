package io.barcast.report.html;

/** Text that keeps its lines and spaces. */
public record Code(String text) implements Block {}
