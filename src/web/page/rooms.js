/* Finds out whether the page's own host makes rooms. A static host has a file that says no. */

/** Asks. The answer is never kept for offline use, and without one it is no. */
async function takesInvitations() {
  try {
    const facts = await (await fetch("rooms.json", { cache: "no-cache" })).json();
    return facts.invites === true;
  } catch {
    return false;
  }
}

/**
 * Calls back if the host takes invitations: now, or once the browser is online again.
 * @param {() => void} allow
 */
export function watchHost(allow) {
  const ask = async () => (await takesInvitations()) && allow();
  addEventListener("online", ask);
  ask();
}
