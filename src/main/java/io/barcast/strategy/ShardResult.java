package io.barcast.strategy;

import org.eclipse.microprofile.openapi.annotations.media.Schema;

@Schema(description = "How many forecasts a shard made.")
public record ShardResult(int forecasts) {}
