import { Fit } from "../../shared/layout/Fit";
import "./layout.css";

export function Announcement({ title, line }: { title: string; line: string }) {
  return (
    <section class="announcement">
      <Fit most={6} least={2}>
        <div aria-live="polite">
          <h2>{title}</h2>
          <p>{line}</p>
        </div>
      </Fit>
    </section>
  );
}
