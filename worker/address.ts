const IPV6_GROUPS = 8;

/** What a limit counts by: an IPv4 address, or the /64 within which an IPv6 host picks its own. */
export function networkOf(address: string): string {
  if (address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((part) => part.match(/[^:]+/g) ?? []);
  const gap = Array<string>(Math.max(IPV6_GROUPS - head.length - tail.length, 0)).fill("0");
  return [...head, ...gap, ...tail].slice(0, IPV6_GROUPS / 2).join(":");
}
