import { t } from "../text/language";
import { useAttempt } from "../ui/attempt";
import { Problem } from "../ui/Problem";
import { useLoaded } from "../ui/Screen";
import { isSubscribed, obstacle, subscribe, unsubscribe } from "./push";

export function Notifications() {
  const { value: isOn } = useLoaded(isSubscribed);
  const { attempt, problem } = useAttempt();
  const why = obstacle();
  if (why) return <p class="aside">{why}</p>;
  async function toggle(): Promise<void> {
    await (isOn.value ? unsubscribe() : subscribe());
    isOn.value = !isOn.value;
  }
  return (
    <>
      <p class="aside" role="status">
        {isOn.value
          ? t("Notifications are on for this device.")
          : t("This device can tell you of your turn, a friend who joins, and a rematch.")}
      </p>
      <button type="button" class="button" data-does="push" onClick={() => attempt(toggle)}>
        {isOn.value ? t("Turn notifications off") : t("Turn notifications on")}
      </button>
      <Problem text={problem.value} />
    </>
  );
}
