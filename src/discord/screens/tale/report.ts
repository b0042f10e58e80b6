import { z } from 'zod';
import { actionType } from '../../../engine/core/action.ts';
import { reportingIn } from '../../../engine/moderation/reports.ts';
import { linesToReport } from '../../../engine/tale/moderating.ts';
import type { Tale } from '../../../engine/tale/tales.ts';
import { showing } from '../../kit/handlers.ts';
import { beside, button, phrase } from '../../kit/screen.ts';
import { ANYBODY, lineChooser } from '../server/reporting.ts';

const reportView = actionType('taleReport', { id: z.string() });

export const reportButtons = ({ id, lines }: Tale) =>
  lines.length > 0 ? [beside(button(phrase('report-line'), reportView({ id }), '🚩'))] : [];

export const reportScreen = showing(
  reportView,
  (scene, { id }) => {
    reportingIn(scene);
    return lineChooser(id, linesToReport(id, scene), scene);
  },
  ANYBODY,
);
