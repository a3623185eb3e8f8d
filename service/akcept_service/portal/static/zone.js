// Times are written by the server, in the zone that this cookie names.
const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
const cookie = `akcept_zone=${zone}`;
const isKept = () => document.cookie.split("; ").includes(cookie);

if (zone && !isKept()) {
  document.cookie = `${cookie}; path=/; max-age=31536000; samesite=lax`;
  const shown = document.querySelector("time");
  if (isKept() && shown && !shown.title.endsWith(zone)) location.reload();
}
