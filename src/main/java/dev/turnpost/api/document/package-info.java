/** The OpenAPI document: what SmallRye reads from the routes, and the types that come from the games' and the logs' records. */
package dev.turnpost.api.document;
