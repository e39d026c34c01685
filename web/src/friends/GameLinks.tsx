import { backend } from "../backend";
import { language } from "../settings";
import { useTable } from "../table/context";
import { t } from "../text/language";
import { asWait } from "./clocks";
import { linkTo } from "./links";
import { ShareLink } from "./ShareLink";
import { CloseWifi, OpenWifi, useAddresses } from "./Wifi";

export function GameLinks() {
  const { scene } = useTable();
  const network = useAddresses();
  const [address] = network.addresses;
  const { watch, clock, patience = 0 } = scene.setting.friends ?? {};
  const token = backend.friends.secrets(scene.id).seat;
  const over = scene.state.value.view.result !== null;
  const watching = over ? t("A link to the replay") : t("A link for spectators");
  if (!address) return <OpenWifi network={network} />;
  return (
    <>
      <OpenWifi network={network} />
      <h3>{watching}</h3>
      {!over && <p class="aside">{t("They see no hidden card until the game is over.")}</p>}
      <ShareLink
        link={linkTo(address, "watch", scene.id, watch ?? "", over ? "replay" : "game")}
        label={watching}
      />
      {token && (
        <details>
          <summary>{t("Move your seat to another device")}</summary>
          <p class="aside">
            {t("Keep this link private: whoever has it sees your cards and plays for you.")}
          </p>
          <ShareLink
            qr
            link={linkTo(address, "seat", scene.id, token)}
            label={t("Move your seat to another device")}
          />
        </details>
      )}
      {!clock && !over && (
        <p class="aside">
          {t("Whoever doesn't move for {wait} can be timed out.", {
            wait: asWait(patience, language.value),
          })}
        </p>
      )}
      <CloseWifi network={network} />
    </>
  );
}
