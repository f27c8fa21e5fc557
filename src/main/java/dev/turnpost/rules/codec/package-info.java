/**
 * Derives JSON, notation and JSON Schema from one reading of a record, so that the three cannot disagree. JSON is here a
 * tree of maps, lists, strings, numbers and booleans; turning it into bytes is left to Jackson, outside the rules.
 */
package dev.turnpost.rules.codec;
