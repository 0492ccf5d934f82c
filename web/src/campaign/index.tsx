import "./campaign.css";
import { campaignsApi } from "../api/campaigns";
import { Waiting } from "../ui/Notice";
import { useLoaded } from "../ui/requests";
import { CampaignPage } from "./CampaignPage";
import { GrowPage } from "./GrowPage";
import { HatchPage } from "./HatchPage";
import { MissionFilePage } from "./MissionFilePage";
import { SlotsPage } from "./SlotsPage";

export default function Campaigns({ route: [part = "", more = ""] }: { route: string[] }) {
  const { data: book, error } = useLoaded(campaignsApi.book);
  if (!book) return <Waiting what="the campaign" error={error} />;
  if (part === "file") return <MissionFilePage />;
  if (part === "new") return <HatchPage book={book} />;
  if (!part) return <SlotsPage book={book} />;
  return more === "grow" ? (
    <GrowPage book={book} id={part} />
  ) : (
    <CampaignPage book={book} id={part} chosen={more} />
  );
}
