/** @typedef {{ name: string, token: string }} Account */

const KEY = "turnpost.account";

/** Who is signed in. It says `change` when that changes, in this tab or another. */
class Session extends EventTarget {
  /** @type {Account | null} */
  account = stored();

  /** @param {Account | null} account */
  become(account) {
    this.account = account;
    try {
      localStorage.setItem(KEY, JSON.stringify(account));
    } catch {
      // Where storage is forbidden, the account lasts as long as the tab.
    }
    this.dispatchEvent(new Event("change"));
  }
}

/** @returns {Account | null} */
function stored() {
  try {
    const account = JSON.parse(localStorage.getItem(KEY) ?? "null");
    return typeof account?.name === "string" && typeof account.token === "string" ? account : null;
  } catch {
    return null;
  }
}

export const session = new Session();

addEventListener("storage", () => {
  if (stored()?.token !== session.account?.token) {
    session.become(stored());
  }
});
