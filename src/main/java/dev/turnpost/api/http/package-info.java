/** What all routes share: who is calling, reading bodies and parameters, and problems. */
package dev.turnpost.api.http;
